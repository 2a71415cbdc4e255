// Every run imports every bundled problem. Only `require` can put off loading a library, and still be bundled.
module.exports = () => ({
  Range: require('semver/classes/range.js'),
  SemVer: require('semver/classes/semver.js'),
  satisfies: require('semver/functions/satisfies.js'),
});
