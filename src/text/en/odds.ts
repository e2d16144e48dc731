export const odds = {
  title: "Who looked like a witch",
  explained:
    "Each line is a seat’s odds of being a witch, from what the whole table could see. Purple marks when it really was one.",
  dead: "dead",
  truth: { town: "town", witches: "witch" },
  turningPoints: "Turning points",
};
