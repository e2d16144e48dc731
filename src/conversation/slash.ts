// Commands that begin with a slash. A group's buttons send these too, since that is all that LINE allows there.

export interface Slash {
  name: string;
  words: string[];
  /** The game that a button was made for. A command typed by hand has none. */
  tag: string | null;
  /** The bot that it is addressed to. */
  bot: string | null;
  isThai: boolean;
  /** All of it but the slash and the bot's name. */
  text: string;
}

/** A message that is one of these and nothing else needs no slash. */
const THAI: Record<string, string> = {
  เริ่มเกม: "new",
  เริ่มเกมส์: "new",
  เริ่มเกมใหม่: "new",
  สถานะ: "status",
  คะแนน: "score",
};

/** Enough of a game's id to tell it from a person's others. */
export const tagOf = (game: string): string => game.slice(0, 4);

export const slashFor = (game: string, ...words: (string | number)[]): string => `/${words.join(" ")} #${tagOf(game)}`;

export function slashIn(text: string): Slash | null {
  const typed = text.replace(/[\u200b-\u200d\ufeff]/g, "").trim();
  const bare = typed.replace(/^\//, "");
  const thai = Object.hasOwn(THAI, bare) && THAI[bare];
  if (thai) return { name: thai, words: [], tag: null, bot: null, isThai: true, text: bare };
  const [, name, bot = null, rest = ""] = /^\/([a-z]+)(?:@(\w+))?(?:\s+(.{0,200}))?$/is.exec(typed) ?? [];
  if (!name) return null;
  const words = rest.split(/\s+/).filter(Boolean);
  const tag = words.at(-1)?.startsWith("#") ? (words.pop()?.slice(1) ?? null) : null;
  return { name: name.toLowerCase(), words, tag, bot, isThai: false, text: `${name} ${rest}`.trim() };
}
