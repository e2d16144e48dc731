// From a Cloudflare account to a link for friends: deploys, and then offers each service in turn.
import { parseArgs } from "node:util";
import { causeOf, flagsOrExit } from "./cli/flags.ts";
import { hostLink, originIn, variablesOf } from "./cli/variables.ts";
import { deploy } from "./setup/cloudflare.ts";
import { Deployment } from "./setup/deployment.ts";
import { setUpService } from "./setup/guide.ts";
import { loadSaved, SAVED_FILE } from "./setup/saved.ts";
import { SERVICES } from "./setup/services.ts";
import { heading, stop } from "./setup/terminal.ts";

const USAGE = `Usage: npm run setup -- [--no-input] [--no-deploy] [--url ORIGIN] [--new-key] [--var NAME:VALUE]...

Deploys the game to Cloudflare, and then offers Telegram, LINE and mail. Stop it at any time: the next run goes on from there.
  --no-input        ask nothing, as when there is no terminal: set up the services whose values are given or saved
  --no-deploy       leave the deployed code as it is
  --url ORIGIN      the address that players use, once you have given the worker a domain. It becomes PUBLIC_URL
  --new-key         replace the host's key, which ends the old link
  --var NAME:VALUE  any variable of the server, such as CLOSED:on. With no value, it is removed

Give secrets in the environment, since npm prints the command line:
  TELEGRAM_BOT_TOKEN; LINE_CHANNEL_TOKEN, LINE_CHANNEL_SECRET, LINE_LOGIN_CHANNEL_ID, LINE_LOGIN_CHANNEL_SECRET;
  RESEND_API_KEY, MAIL_FROM; HOST_KEY; and for Wrangler, CLOUDFLARE_API_TOKEN`;

const { flags, url, given } = flagsOrExit(USAGE, (args) => {
  const { values, positionals } = parseArgs({
    args,
    // Its own error would quote the word, which may be a token.
    allowPositionals: true,
    options: {
      "no-input": { type: "boolean", default: false },
      "no-deploy": { type: "boolean", default: false },
      "new-key": { type: "boolean", default: false },
      url: { type: "string" },
      var: { type: "string", multiple: true, default: [] },
    },
  });
  if (positionals.length > 0) throw new Error("Each value needs a flag before it.");
  if (!values.var.every((pair) => /^[A-Z][A-Z_]*:/.test(pair))) throw new Error("--var takes NAME:VALUE.");
  const { PUBLIC_URL, ...others } = variablesOf(args, /^(LINE_|TELEGRAM_|RESEND_|MAIL_|HOST_KEY$)/);
  if (!/^[!-~]{16,}$|^$/.test(others.HOST_KEY ?? "")) throw new Error("HOST_KEY takes 16 or more letters and digits.");
  const address = values.url ?? PUBLIC_URL;
  return { flags: values, url: address === undefined ? null : originIn("--url", address), given: others };
});

const canAsk = Boolean(process.stdin.isTTY) && !flags["no-input"];
process.on("SIGINT", stop);

async function run(): Promise<void> {
  const saved = loadSaved();
  if (!flags["no-deploy"]) {
    heading("Cloudflare");
    saved.address = (await deploy(canAsk)) ?? saved.address;
  }
  const deployment = await Deployment.open(saved, url);
  const { HOST_KEY, ...variables } = given;
  const key = await deployment.settleHostKey({ given: HOST_KEY, isRenewed: flags["new-key"], canAsk });
  const others = Object.entries(variables).filter(([name]) => !SERVICES.some(({ owns }) => owns.test(name)));
  await deployment.store(Object.fromEntries(others));

  const outcomes: string[] = [];
  for (const service of SERVICES) {
    heading(service.title);
    const outcome = await setUpService(service, deployment, variables, canAsk).catch((error: unknown) => {
      console.error(`${service.title} is not set up: ${causeOf(error)}`);
      process.exitCode = 1;
      return "not finished: see above";
    });
    outcomes.push(`${service.title}: ${outcome}`);
  }

  heading("Ready");
  console.log(outcomes.join("\n"));
  console.log(`Run this again to add a service. Your values are in ${SAVED_FILE}: keep that file to yourself.\n`);
  const isClosed = (await deployment.status())?.closed;
  console.log(
    key
      ? `Your own page, for you alone:\n  ${hostLink(deployment.origin, key)}`
      : "The server has a host's key that this computer lacks. Give it as HOST_KEY, or replace it with --new-key.",
  );
  if (isClosed) console.log("The server is closed: found a club on your own page, and send your friends its link.");
  else console.log(`For your friends:\n  ${deployment.origin}`);
}

await run().catch((error: unknown) => {
  console.error(`\n${causeOf(error)}`);
  process.exitCode = 1;
});
