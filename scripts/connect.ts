// The connecting step of `npm run setup` by itself, for a server that is given its variables some other way.
import { lineSettings, loginChannel, telegramSettings } from "../src/channels/chat/settings.ts";
import { causeOf, flagsOrExit } from "./cli/flags.ts";
import { localVariablesOf } from "./cli/variables.ts";
import { connectLine } from "./connect/line.ts";
import { connectTelegram } from "./connect/telegram.ts";

const USAGE = `Usage: npm run connect -- ORIGIN [--var NAME:VALUE]...

Points LINE's and Telegram's webhooks at the server at ORIGIN, such as https://hunt.example.com, and says what is left to do.
It reads the apps' variables from --var, from the environment, or from .dev.vars. They must be the server's own:
  LINE_CHANNEL_SECRET and LINE_CHANNEL_TOKEN; TELEGRAM_BOT_TOKEN, and TELEGRAM_WEBHOOK_SECRET if the server has one
With LINE_LOGIN_CHANNEL_ID and LINE_LOGIN_CHANNEL_SECRET, it also creates or updates the LIFF app that opens the table inside LINE.`;

const { origin, line, login, telegram } = flagsOrExit(USAGE, (args) => {
  const [first = ""] = args;
  const url = URL.parse(first);
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    throw new Error(`ORIGIN must be the server's address, not "${first}".`);
  const variables = localVariablesOf(args, /^(LINE|TELEGRAM)_/);
  const apps = { line: lineSettings(variables), telegram: telegramSettings(variables) };
  if (!apps.line && (variables.LINE_CHANNEL_SECRET || variables.LINE_CHANNEL_TOKEN)) {
    throw new Error("LINE needs both LINE_CHANNEL_SECRET and LINE_CHANNEL_TOKEN.");
  }
  if (!apps.line && !apps.telegram) throw new Error("The variables of neither app are set.");
  return { origin: url.origin, login: loginChannel(variables), ...apps };
});

const steps = {
  LINE: line && (() => connectLine(line, login, origin)),
  Telegram: telegram && (() => connectTelegram(telegram, origin)),
};
for (const [app, connect] of Object.entries(steps)) {
  try {
    if (connect) console.log(`${app}\n  ${(await connect()).join("\n  ")}\n`);
  } catch (error) {
    console.error(`${app} is not connected: ${causeOf(error)}\n`);
    process.exitCode = 1;
  }
}
