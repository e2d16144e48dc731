import { Response } from "miniflare";
import { expect, test } from "vitest";
import { describeInBrowser, expectSound, LAYOUTS } from "../support/browser.ts";
import { chatsOf } from "../support/chat/chats.ts";
import { LINE_VARS, lineStandIn } from "../support/chat/line.ts";
import { button, textOf, wake } from "../support/pages.ts";
import { openMenu, sitAs } from "../support/seat-page.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("linking a chat app", () => {
  const line = lineStandIn((path, request) => fetch(server.origin + path, { method: "POST", ...request }));
  const server = useServer({
    vars: LINE_VARS,
    async outbound(request) {
      const answer = line.respond({ url: request.url, headers: [...request.headers], body: await request.text() });
      return new Response(await answer.text(), { status: answer.status });
    },
  });

  test.each(LAYOUTS)("Reminders links and unlinks the apps that are set up: $name", async (layout) => {
    const { chatLinks: text } = await textOf(layout.language, "chat-links");
    const game = await server.api.stage();
    const page = await sitAs(game.seats[1], layout);
    await openMenu(page, "reminders");
    await button(page, text.link("LINE")).click();
    // The link is read and never followed, since it leads to the real LINE.
    const url = await page.getByRole("link", { name: text.open("LINE") }).getAttribute("href");
    expect(await page.locator("[data-part=chat]").innerText()).not.toContain("Telegram");
    await expectSound(page, "chat-link");

    const ben = chatsOf(line).person("Ben");
    await ben.open(url);
    await wake(page);
    await page.getByText(text.linked("LINE")).waitFor();
    await expectSound(page, "chat-linked");
    await button(page, text.unlink("LINE")).click();
    await button(page, text.link("LINE")).waitFor();
    expect(line.refusals).toEqual([]);
  });
});
