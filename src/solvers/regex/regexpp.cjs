// Every run imports every bundled problem. Only `require` can put off loading a library, and still be bundled.
module.exports = () => require('@eslint-community/regexpp');
