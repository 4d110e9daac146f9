import { readdirSync, readFileSync } from "node:fs";
import { parseAst } from "vitest/node";

function* nodesIn(node) {
  if (typeof node !== "object" || node === null || node.type === "ImportDeclaration") return;
  yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

/** Every string and template in those folders' code. A template's `parts` are the text round its holes. `withKeys` adds objects' keys. */
export function literalsIn(folders, { withKeys = false } = {}) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  return files
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) =>
      [...nodesIn(parseAst(readFileSync(file, "utf8"), { lang: "ts" }))].flatMap(({ type, value, quasis, key }) => {
        if (type === "TemplateLiteral") return [{ file, parts: quasis.map((quasi) => quasi.value.cooked) }];
        if (type === "Property" && key.name && withKeys) return [{ file, parts: [key.name] }];
        return type === "Literal" && typeof value === "string" ? [{ file, parts: [value] }] : [];
      }),
    );
}
