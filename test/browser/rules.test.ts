import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS, newProfile } from "../support/browser.ts";
import { heading, textOf } from "../support/pages.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("the rules page", () => {
  const server = useServer();

  test.each(LAYOUTS)("shows the rules of one table, and searches them, at $name", async (layout) => {
    const { rules } = await textOf(layout.language, "rules");
    const { names } = await textOf(layout.language, "names");
    const page = await newProfile(layout);
    const chapter = (id) => page.locator(`section:has(#rules-${id})`);
    await page.goto(`${server.origin}/rules?options=ghosts,secretDead,nonsense`);
    await heading(page, rules.thisTable).waitFor();
    await expectSound(page, "rules-of-a-table");
    expect(await chapter("table").locator("dt").count()).toBe(2);
    expect(await chapter("night").textContent()).toContain(rules.changes.ghosts.night);
    expect(await chapter("setup").textContent()).toContain(rules.players(2, 3));
    expect(await chapter("cards").textContent()).not.toContain(names.card.matchmaker);
    expect(await chapter("characters").count()).toBe(0);

    const search = page.getByRole("searchbox", { name: rules.search });
    await search.fill(` ${names.card.piety.toUpperCase()}? `);
    await page.getByText(rules.found(2)).waitFor();
    expect(await page.locator(".rules h2").allTextContents()).toEqual([rules.cards, rules.house.title]);
    expect(await page.locator(".rules mark").allTextContents()).toEqual([names.card.piety, names.card.piety]);
    await expectSound(page, "rules-search");
    await search.fill("(.* [\\");
    await page.getByText(rules.found(0)).waitFor();
    await search.fill("");
    await heading(page, rules.goal.title).waitFor();
  });
});
