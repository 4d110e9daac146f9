// The games as release 0.2.0 played them, in format 3's shape. A match that began then keeps these.

const BLOCK = {
  target: 100,
  isUsuallyPartners: false,
  handSize: { twoSeats: 7, moreSeats: 5, partners: 7 },
  draws: false,
  hasSpinner: false,
  playScoring: null,
  handScoring: { pipsOf: "rivals", roundedTo: 1 },
  blockGoesTo: "lightest-side",
  finishBonuses: {},
  roundOfPassesBonus: null,
  hasSixLove: false,
  wipesScores: false,
};

const REGIONAL = { ...BLOCK, isUsuallyPartners: true, handSize: { twoSeats: 7, moreSeats: 7, partners: 7 } };

export const FORMAT_2_GAMES = {
  block: BLOCK,
  draw: { ...BLOCK, draws: true },
  fives: {
    ...BLOCK,
    target: 150,
    draws: true,
    hasSpinner: true,
    playScoring: { multipleOf: 5 },
    handScoring: { pipsOf: "rivals", roundedTo: 5 },
  },
  dominican: {
    ...REGIONAL,
    target: 200,
    handScoring: { pipsOf: "everyone", roundedTo: 1 },
    finishBonuses: { capicua: { name: "capicua", points: 25 } },
    roundOfPassesBonus: { name: "pase-redondo", points: 25 },
  },
  jamaican: { ...REGIONAL, target: 6, handScoring: { points: 1 }, blockGoesTo: "lightest-hand", hasSixLove: true },
  brazilian: {
    ...REGIONAL,
    target: 6,
    handScoring: { points: 1 },
    finishBonuses: {
      double: { name: "carroca", points: 1 },
      capicua: { name: "la-e-lo", points: 2 },
      "double-on-both-ends": { name: "cruzada", points: 3 },
    },
  },
};
