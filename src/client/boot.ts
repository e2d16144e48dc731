// Inlined in the document. It asks for the right language's scripts and for the game at once, so that a slow
// connection waits for one round trip and not for three.
import { preferredLanguage } from "./language.ts";

function add<Tag extends "link" | "script">(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]>): void {
  document.head.append(Object.assign(document.createElement(tag), fields));
}

const language = preferredLanguage();
document.documentElement.lang = language;

const [entry, ...chunks] = FIRST_SCRIPTS[language];
for (const href of chunks) add("link", { rel: "modulepreload", href });
add("script", { type: "module", src: entry });

// A link with a fragment brings a seat, which must be opened before the game is read.
const gameId = /^\/g\/([\w-]+)\/?$/.exec(location.pathname)?.[1];
if (gameId && !location.hash) {
  add("link", { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `/api/games/${gameId}` });
}
