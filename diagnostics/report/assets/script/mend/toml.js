// The user's settings file with some options changed. All other lines, and every comment, stay as they were typed.

const isTable = (value) => typeof value === "object" && !Array.isArray(value);
const isListOfTables = (value) => Array.isArray(value) && isTable(value[0]);

// A JSON string is a TOML one, but for DEL.
const quoted = (text) => JSON.stringify(text.toWellFormed()).replaceAll("\x7f", "\\u007F");
const keyOf = (name) => (/^[\w-]+$/.test(name) ? name : quoted(name));
const pair = ([name, value]) => `${keyOf(name)} = ${inline(value)}`;

function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (isTable(value)) return `{ ${Object.entries(value).map(pair).join(", ")} }`;
  return typeof value === "string" ? quoted(value) : String(value);
}

const withComments = (line, comments) => `${[line, ...comments].filter(Boolean).join("  ")}\n`;
const commentsOf = (statements) => statements.flatMap(({ comments }) => comments);

// An option as a table of its own. Each entry keeps the comments of the `old` statements that were its own.
function table(key, value, old) {
  if (Array.isArray(value)) {
    const items = value.map((item) => `[[${key}]]\n${Object.entries(item).map(pair).join("\n")}\n`);
    return [...commentsOf(old).map((comment) => `${comment}\n`), items.join("\n")].join("");
  }
  const others = old.filter(({ entry }) => entry === null || !Object.hasOwn(value, entry));
  const lines = Object.entries(value).map((item) =>
    withComments(pair(item), commentsOf(old.filter(({ entry }) => entry === item[0]))),
  );
  return withComments(`[${key}]`, commentsOf(others)) + lines.join("");
}

// `options` are by Python name, and an undefined one is removed.
export function patched(statements, options) {
  const texts = statements.map(({ text }) => text);
  const [newLines, newTables] = [[], []];
  for (const [name, value] of Object.entries(options)) {
    const key = name.replaceAll("_", "-");
    const old = statements.filter(({ option }) => option === name);
    for (const statement of old) texts[statements.indexOf(statement)] = "";
    const first = statements.indexOf(old[0]);
    if (value === undefined)
      texts[first] = commentsOf(old)
        .map((comment) => `${comment}\n`)
        .join("");
    else if (old[0]?.is_in_table) texts[first] = table(key, value, old);
    else if (old.length) texts[first] = withComments(pair([key, value]), commentsOf(old));
    else if (isTable(value) || isListOfTables(value)) newTables.push(`\n${table(key, value, [])}`);
    else newLines.push(`${pair([key, value])}\n`);
  }
  // Plain keys must come before the first table, and before the comments that lead up to it.
  const lastPlain = statements.findLastIndex(({ option, is_in_table }) => option && !is_in_table);
  texts.splice(lastPlain + 1, 0, ...newLines);
  return [...texts, ...newTables].join("");
}
