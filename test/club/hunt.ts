import { actionsOf } from "../../src/protocol/options.ts";
import { quietAction } from "../support/api.ts";

/** Plays a game out quickly, with a town that looks at the witch's cards. Gives the last view. */
export async function huntToTheEnd(viewers) {
  for (let moves = 0; ; moves++) {
    const views = await Promise.all(viewers.map((viewer) => viewer.view()));
    const place = views.findIndex(({ prompt }) => prompt && !prompt.answer);
    if (place < 0) return views[0];
    const { prompt } = views[place];
    const witch = views.find(({ you }) => you.tryals.includes("witch")).you;
    const isTelling = ({ type, card, target, index }) =>
      type === "reveal"
        ? index === witch.tryals.indexOf("witch")
        : ["accusation", "evidence", "witness"].includes(card) && target === witch.seat;
    const action = prompt.options.flatMap(actionsOf).find(isTelling) ?? quietAction(prompt);
    await viewers[place].post("/moves", { requestId: `hunt${moves}`, prompt: prompt.id, action });
  }
}
