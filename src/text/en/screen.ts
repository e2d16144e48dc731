export const screen = {
  title: "Shared screen",
  scan: "Scan to take a seat",
  link: "The game’s link as a QR code",
  seated: (players: number): string => `At the table: ${players}`,
  soundOn: "Turn on the sound and the Town Crier",
  soundOff: "Turn off the sound",
  fullScreen: "Full screen",
  crier: "Hear ye, hear ye!",
  lookAtPhones: "Everyone, answer on your own phone.",
  wins: { town: "The town wins", witches: "The witches win" },
};
