// Prints, as JSON, the messages of Khronos's validator for each file named on the command line.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

const messages = (path) =>
  validateBytes(new Uint8Array(readFileSync(path))).then((report) => report.issues.messages);
Promise.all(process.argv.slice(2).map(messages)).then((all) => console.log(JSON.stringify(all)));
