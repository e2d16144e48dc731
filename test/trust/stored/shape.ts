/** The log's events are the wire's, and vary with the bots. A table option may be added within a format. */
const UNCHECKED = new Set(["entry", "rules"]);

const isData = (key) => /\d/.test(key) || key.length >= 20;

function pathsIn(value, path) {
  // A fixture is JSON, which leaves these out.
  if (value === undefined) return [];
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, inner]) =>
    UNCHECKED.has(key) ? [`${path}.${key}`] : pathsIn(inner, `${path}.${isData(key) ? "*" : key}`),
  );
}

/** The path of every stored field, at any depth, and the tables' definitions, without their values. */
export function shapeOf(objects) {
  const paths = objects.flatMap(({ binding, values, tables }) => [
    ...pathsIn(values, binding),
    ...tables.flatMap(({ name, sql, rows }) => [
      sql,
      ...(name === "room" ? pathsIn(JSON.parse(rows[0].at(-1)), "room") : []),
    ]),
  ]);
  return [...new Set(paths)].sort();
}
