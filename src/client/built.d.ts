// Values that the build writes into the scripts.

declare const LANGUAGE: import("../protocol/language.ts").Language;
declare const SPRITE_URL: string;
/** For the boot script alone: the scripts that show the table, the entry point first. */
declare const FIRST_SCRIPTS: Record<typeof LANGUAGE, string[]>;
