import type { JSX } from "preact";
import { credits } from "#text/home.ts";
import { Page } from "../ui/page.tsx";

interface Work {
  name: string;
  url: string;
  by?: string;
  licence: keyof typeof LICENCES;
}

const LICENCES = {
  "CC BY 3.0": "https://creativecommons.org/licenses/by/3.0/",
  "SIL Open Font License 1.1": "https://openfontlicense.org/",
  MIT: "https://opensource.org/license/mit",
};
const OFL = "SIL Open Font License 1.1";

const ICONS: Work[] = [{ name: "game-icons.net", url: "https://game-icons.net/about.html", licence: "CC BY 3.0" }];
const FONTS: Work[] = [
  {
    name: "IM Fell English",
    url: "https://fonts.google.com/specimen/IM+Fell+English",
    by: "Igino Marini",
    licence: OFL,
  },
  { name: "Trirong", url: "https://fonts.google.com/specimen/Trirong", by: "Cadson Demak", licence: OFL },
  { name: "Noto Sans Thai", url: "https://github.com/notofonts/thai", by: "The Noto Project Authors", licence: OFL },
];
const CODE: Work[] = [
  { name: "Preact", url: "https://preactjs.com/", by: "Jason Miller", licence: "MIT" },
  { name: "uqr", url: "https://github.com/unjs/uqr", by: "Project Nayuki, Anthony Fu", licence: "MIT" },
  { name: "noble-hashes", url: "https://github.com/paulmillr/noble-hashes", by: "Paul Miller", licence: "MIT" },
];

function Works({ works }: { works: Work[] }): JSX.Element {
  return (
    <ul lang="en">
      {works.map(({ name, url, by, licence }) => (
        <li key={name}>
          <a href={url}>{name}</a>
          {by && `, ${by}`} · <a href={LICENCES[licence]}>{licence}</a>
        </li>
      ))}
    </ul>
  );
}

export function Credits(): JSX.Element {
  return (
    <Page title={credits.title}>
      <article class="credits panel parchment stack">
        <h1>{credits.title}</h1>
        <h2>{credits.gameTitle}</h2>
        <p>{credits.game}</p>
        <h2>{credits.iconsTitle}</h2>
        <p>{credits.icons}</p>
        <Works works={ICONS} />
        <h2>{credits.fontsTitle}</h2>
        <Works works={FONTS} />
        <h2>{credits.codeTitle}</h2>
        <Works works={CODE} />
      </article>
    </Page>
  );
}
