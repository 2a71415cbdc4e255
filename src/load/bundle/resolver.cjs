// Loaded on first use, since few modules need it, and it would add a third to the start of each solver process.
module.exports = () => require('import-meta-resolve');
