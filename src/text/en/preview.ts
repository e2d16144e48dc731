// What a chat app shows for a link.

export const preview = {
  home: "A card game of hidden roles, for an evening or a turn a day.",
  game: "You are invited. One of you is a witch.",
  picture: "A witch flies across the moon above Salem, between cards of the game.",
};
