/** First in, first out. An item that is waiting already keeps its place. */
export class Queue<Item extends { isQueued: boolean }> {
  /** With room for every item. */
  private readonly ring: Item[];
  private head = 0;
  length = 0;

  constructor(items: Item[]) {
    this.ring = items.slice();
  }

  add(item: Item): void {
    if (item.isQueued) return;
    item.isQueued = true;
    this.ring[(this.head + this.length++) % this.ring.length] = item;
  }

  take(): Item {
    const item = this.ring[this.head];
    item.isQueued = false;
    this.head = (this.head + 1) % this.ring.length;
    this.length--;
    return item;
  }

  clear(): void {
    while (this.length > 0) this.take();
  }
}
