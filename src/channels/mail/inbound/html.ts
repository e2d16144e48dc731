// An HTML body as the plain text that its mail program would have sent, with `>` before quoted lines.
import { Parser } from "htmlparser2";

const BLOCKS = /^(address|blockquote|div|h[1-6]|hr|li|ol|p|pre|table|tr|ul)$/;
/** Nobody sees these, or their writer has struck them out. */
const UNSEEN = /^(head|title|style|script|template|del|s|strike)$/;
/** These mark only where a quote starts, so all that follows is cut off as a signature is. */
const QUOTE_START = /divRplyFwdMsg|messageReplySection|OLK_SRC_BODY_SECTION|yahoo_quoted/;
/** Far above what a reply has. The parser slows down with the depth of open tags, so it stops here. */
const MOST = { tags: 3000, depth: 100 };
const EMOJI = /^\p{Extended_Pictographic}/u;

export function textOfHtml(html: string): string {
  const lines: string[] = [];
  const depth = { all: 0, unseen: 0, quote: 0, pre: 0 };
  let tags = 0;
  let line = "";

  function endLine(): void {
    lines.push((depth.quote > 0 ? "> " : "") + line.trim());
    line = "";
  }

  function write(text: string): void {
    if (depth.unseen > 0) return;
    const [first = "", ...rest] = depth.pre > 0 ? text.split(/\r?\n/) : [text.replace(/[ \t\r\n]+/g, " ")];
    line += first;
    for (const next of rest) {
      endLine();
      line = next;
    }
  }

  function cross(tag: string, step: 1 | -1): void {
    if (BLOCKS.test(tag) && line.trim()) endLine();
    depth.all += step;
    if (UNSEEN.test(tag)) depth.unseen += step;
    if (tag === "blockquote") depth.quote += step;
    if (tag === "pre") depth.pre += step;
    if (tag === "td") write(" ");
  }

  const parser = new Parser({
    onopentag(tag, { alt = "", id = "", name = "", class: classes = "" }) {
      if (QUOTE_START.test(`${id} ${name} ${classes}`)) {
        endLine();
        lines.push("--");
      }
      cross(tag, 1);
      if (++tags > MOST.tags || depth.all > MOST.depth) parser.pause();
      if (tag === "br") endLine();
      // Some programs send an emoji as a picture, and a name may be an emoji.
      if (tag === "img" && EMOJI.test(alt)) write(alt);
    },
    onclosetag: (tag) => cross(tag, -1),
    ontext: write,
  });
  parser.end(html);
  endLine();
  return lines.join("\n");
}
