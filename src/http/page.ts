// Serves the page with the tags from which chat apps make a link's preview. They are the same for every game, so no
// room is woken and a crawler learns nothing.
import { escapeHtml } from "../channels/mail/layout.ts";
import { names as english } from "../text/en/names.ts";
import { preview as englishPreview } from "../text/en/preview.ts";
import { names as thai } from "../text/th/names.ts";
import { preview as thaiPreview } from "../text/th/preview.ts";
import type { App, AppContext } from "./context.ts";

const PICTURE = { path: "/preview.jpg", width: 1200, height: 630 };

/** In both languages, because one preview is shown to a whole group. */
function tagsFor({ origin, pathname }: URL, kind: "home" | "game"): string {
  const description = `${englishPreview[kind]} · ${thaiPreview[kind]}`;
  const properties = {
    "og:type": "website",
    "og:title": `${english.game} · ${thai.game}`,
    "og:description": description,
    "og:url": origin + pathname,
    "og:image": origin + PICTURE.path,
    "og:image:width": `${PICTURE.width}`,
    "og:image:height": `${PICTURE.height}`,
    "og:image:alt": englishPreview.picture,
  };
  const named = { description, "twitter:card": "summary_large_image", ...(kind === "game" && { robots: "noindex" }) };
  const metas = (attribute: string, tags: Record<string, string>): string[] =>
    Object.entries(tags).map(([key, content]) => `<meta ${attribute}="${key}" content="${escapeHtml(content)}">`);
  return [...metas("property", properties), ...metas("name", named)].join("");
}

async function servePage(c: AppContext, kind: "home" | "game"): Promise<Response> {
  const url = new URL(c.req.url);
  const page = await c.env.ASSETS.fetch(url.origin);
  // The file's own headers carry the security policy. Its length and ETag no longer hold.
  const headers = new Headers(page.headers);
  headers.delete("Content-Length");
  headers.delete("ETag");
  const html = (await page.text()).replace("</title>", (end) => end + tagsFor(url, kind));
  return new Response(html, { status: page.status, headers });
}

export function addPageRoutes(app: App): void {
  app.get("/", (c) => servePage(c, "home"));
  // Whatever follows /g/ gets the page, which says in the reader's language if there is no such game.
  app.get("/g/*", (c) => servePage(c, "game"));
}
