/** What an open offer is to the viewer. */

/** @import { Answer, Offer, State } from "../types.js" */

/** @param {Offer} offer @param {number | null} seat */
export const answerOf = ({ answers }, seat) => answers.find((it) => it.seat === seat);

/** @param {Answer | undefined} answer */
export const isWilling = (answer) => answer?.reply === "accept" || answer?.reply === "counter";

/** @param {State} state @param {Offer} offer */
export const awaitsMe = ({ seat }, { waiting }) => seat !== null && waiting.includes(seat);

/** Whether anything may yet come of it. @param {Offer} offer */
export const isAlive = ({ waiting, answers }) => waiting.length > 0 || answers.some(isWilling);

/** Everyone but the player whose turn it is. @param {State} state */
export const opponents = ({ view }) => [...view.players.keys()].filter((it) => it !== view.turn);

/** With more opponents than three, the tray has no room to name them all. @param {State} state */
export const isCrowded = (state) => opponents(state).length > 3;

/** Whether it is the part of the viewer's turn in which they trade. @param {State} state */
export const mayTrade = ({ seat, view }) => seat === view.turn && view.phase === "main";
