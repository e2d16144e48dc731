export const motionCard = {
  closes: {
    passed: (when: string): string => `It passes at ${when}, unless someone refuses.`,
    lapsed: (when: string): string => `It closes at ${when}, and nothing changes if it has not passed.`,
  },
  given: (agreed: boolean): string => (agreed ? "You agreed" : "You refused"),
  reclaim: (name: string): string => `Someone says they are ${name}, and asks for that seat`,
  reclaimWarning: "The browser that asked gets the seat and its secrets. Check with that player before you agree.",
  offer: (name: string): string => `Send ${name}’s seat to a newcomer`,
  offerLink: (name: string): string =>
    `This link gives ${name}’s seat to the first person who opens it. Send it to that person alone.`,
};
