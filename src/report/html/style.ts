import { Markup } from './markup.js';

export const STYLE = new Markup(`
:root {
  color-scheme: light dark;
  --paper: #fff; --ink: #1f2328; --soft: #59636e; --line: #d8dee4; --wash: #f6f8fa; --link: #0b62c4;
  --caution: #b07800; --alarm: #c62828; --good: #1a7f37; --wary: #8a5d00;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #14171c; --ink: #e6e9ee; --soft: #a0a9b4; --line: #333a44; --wash: #1d2229; --link: #79b8ff;
    --caution: #e0b040; --alarm: #ff7b72; --good: #56d364; --wary: #e0b040;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 70rem; margin: 0 auto; padding: 2rem clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; -webkit-text-size-adjust: 100%;
}
a { color: var(--link); }
h1 { margin: 0; color: var(--soft); font-size: .95rem; font-weight: 500; }
h2 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 small { display: block; margin-top: .2rem; color: var(--soft); font-size: .95rem; font-weight: 400; }
h3 { margin: 0 0 .5rem; font-size: 1.05rem; }
section { margin-top: 2rem; padding-top: 1.2rem; border-top: 1px solid var(--line); }
.headline { max-width: 56rem; margin: .6rem 0 1rem; font-size: clamp(1.25rem, 3.2vw, 1.8rem); font-weight: 600; line-height: 1.3; }
.lede, .sequel p { max-width: 56rem; margin: .6rem 0; font-size: 1.1rem; }
.ideas { max-width: 56rem; gap: .1rem 1rem; margin: .8rem 0; }
.ideas dt { color: inherit; font-weight: 500; }
.caution, .alarm { margin: .8rem 0; padding: .5rem .9rem; border-left: 4px solid var(--caution); background: var(--wash); }
.alarm { border-color: var(--alarm); font-weight: 600; }
.caution p, .alarm p { margin: .2rem 0; }
summary { cursor: pointer; }
[id] { scroll-margin-top: 1rem; }
.aside, figcaption p { max-width: 56rem; margin: .5rem 0 0; color: var(--soft); font-size: .875rem; }
nav { display: flex; flex-wrap: wrap; gap: .2rem .9rem; margin-top: .3rem; color: var(--soft); font-size: .9rem; }
nav :last-child { margin-left: auto; }

.charts { columns: 24rem; column-gap: 3rem; margin-top: 2.2rem; }
figure { max-width: 34rem; margin: 0; padding-bottom: 2rem; break-inside: avoid; }
figure svg { display: block; width: 100%; height: auto; overflow: visible; }
figcaption p { margin: -.3rem 0 .7rem; }
.chart :focus { outline: none; }
.chart .pointed { opacity: 1; }
.chart path.pointed { stroke: var(--ink); stroke-width: 1.5; }
.chart line.pointed { filter: drop-shadow(0 0 1.5px var(--ink)); }
#tip {
  position: absolute; z-index: 2; width: max-content; max-width: min(28rem, 100vw - 8px); padding: .3rem .6rem;
  border-radius: 4px; background: var(--ink); color: var(--paper); font-size: .85rem; white-space: pre-line; pointer-events: none;
}

.losses { margin-top: 2.2rem; }
.losses summary { padding: .15rem 0; font-size: .95rem; }
.losses strong { font-weight: 600; }
.losses .table { margin: .2rem 0 1rem; }

.table { margin-top: 1.8rem; }
/* A shadow at the right edge, which a cover that scrolls with the table hides once there is no more to see. */
.scroll {
  overflow-x: auto;
  background: linear-gradient(var(--paper), var(--paper)) right / 1rem 100% no-repeat local,
    linear-gradient(to left, #8888, transparent) right / .8rem 100% no-repeat scroll;
}
table { border-collapse: separate; border-spacing: 0; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .55rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; white-space: nowrap; }
thead th { color: var(--soft); font-weight: 500; vertical-align: bottom; }
.wraps { white-space: normal; overflow-wrap: normal; }
.wraps > :is(span, small) { white-space: nowrap; }
td small { color: var(--soft); }
thead button { all: unset; cursor: pointer; }
thead button:focus-visible { outline: 2px solid var(--link); }
thead button::after { content: "\\a0↕"; opacity: .5; }
[aria-sort=ascending] button::after { content: "\\a0↑"; opacity: 1; }
[aria-sort=descending] button::after { content: "\\a0↓"; opacity: 1; }
tbody th { font-weight: 500; white-space: normal; }
tbody th div { width: max-content; max-width: min(17rem, 36vw); }
.good { color: var(--good); }
.wary { color: var(--wary); font-weight: 600; }
.bad { color: var(--alarm); font-weight: 600; }
tr > :first-child { position: sticky; left: 0; z-index: 1; padding-left: 0; background: var(--paper); }
tbody tr:hover > * { background: var(--wash); }
.right { text-align: right; }
.long { min-width: min(20rem, 45vw); white-space: normal; }
code { font: .75rem ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; user-select: all; }
@media screen { .long code { display: block; min-width: 26rem; } }
.swatch { display: inline-block; width: .7em; height: .7em; margin-right: .45em; border-radius: 50%; print-color-adjust: exact; }
.notes { max-width: 56rem; margin-top: 1.5rem; font-size: .9rem; }
dl { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: .3rem 1.5rem; font-size: .9rem; }
dt { color: var(--soft); }
dd { margin: 0; }
@media print {
  html { font-size: 13px; }
  body { padding: 0; }
  nav, #tip, thead button::after { display: none; }
  h2, h3, summary { break-after: avoid; }
  tr, .caution, .alarm { break-inside: avoid; }
  .charts { columns: auto; }
  figure { display: inline-block; width: 46%; margin: 0 1.5%; vertical-align: top; }
  figure svg { max-height: 21cm; }
  .scroll { overflow: visible; background: none; }
  /* A heading in a button would not be repeated on the next sheet. */
  thead button { display: contents; }
  ::details-content { content-visibility: visible; }
  table { font-size: .75rem; }
  th, td { padding: .2rem .35rem; }
  tbody th div { max-width: 11rem; }
  .long { min-width: 10rem; }
}
`);
