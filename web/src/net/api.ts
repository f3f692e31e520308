// `make client` generates this file from the requests that the application declares.

import { blob, type Credentials, json, send } from "./request";
import type * as wire from "./wire";

export const api = {
  /** List the bots, the presets, and the options with their ranges. */
  setup: () =>
    json<wire.Setup>("GET", `/setup`, {}),
  /** Score the rules dialog's examples, under `romi` with these `option=value,…`. */
  examples: (options?: string) =>
    json<wire.Examples>("GET", `/examples`, {query: { options }}),
  /** Make a table, and give seat 0's secret. */
  newTable: (wanted: wire.NewTable) =>
    json<wire.SeatKey>("POST", `/tables`, {body: wanted, slow: true}),
  /** Give the seat's snapshot. */
  snapshot: (seat: Credentials) =>
    json<wire.Snapshot>("GET", `/tables/${seat.table}`, {token: seat.secret}),
  /** Give the record of the deals that are over, with a bot's seed once the match is too. */
  record: (seat: Credentials) =>
    blob("GET", `/tables/${seat.table}/record`, {token: seat.secret}),
  /** Make a one-time token that invites a friend, or moves this seat to another device. */
  newTicket: (seat: Credentials, wanted: wire.NewTicket) =>
    json<wire.Ticket>("POST", `/tables/${seat.table}/tickets`, {token: seat.secret, body: wanted}),
  /** Say what a ticket is for. Looking does not use it up. */
  ticketInfo: (ticket: wire.Ticket) =>
    json<wire.TicketInfo>("POST", `/tickets/look`, {body: ticket}),
  /** Use a ticket: take its seat, and give the seat's new secret. */
  claim: (claim: wire.Claim) =>
    json<wire.SeatKey>("POST", `/tickets/claim`, {body: claim}),
  /** Move a guest's seat here, given their invitation and the `code` sent with its claim. */
  rejoin: (wanted: wire.Rejoin) =>
    json<wire.Rejoined>("POST", `/tickets/rejoin`, {body: wanted}),
  /** Advise the seat on its move. */
  hint: (seat: Credentials, ask: wire.AskHint) =>
    json<wire.Hint>("POST", `/tables/${seat.table}/hints`, {token: seat.secret, body: ask, slow: true}),
  /** Tell whether a move would be a blunder, without playing it. */
  warn: (seat: Credentials, ask: wire.AskWarning) =>
    json<wire.BlunderWarning>("POST", `/tables/${seat.table}/warnings`, {token: seat.secret, body: ask, slow: true}),
  /** Rank the moves in a position that the user has entered, perhaps only in part. */
  analyse: (asked: wire.Remembered) =>
    json<wire.Analysed>("POST", `/analysis`, {body: asked, slow: true}),
  /** Review the table's finished deals, as they are now. */
  reviewTable: (seat: Credentials) =>
    json<wire.ReviewKey>("POST", `/tables/${seat.table}/reviews`, {token: seat.secret}),
  /** Store a finished match's record, so that it can be reviewed in the background. */
  reviewFinishedMatch: (seat: Credentials) =>
    json<wire.OwnMatch>("POST", `/tables/${seat.table}/final-review`, {token: seat.secret}),
  /** Review the match record whose file is the body. */
  reviewRecord: (file: Blob) =>
    json<wire.ReviewKey>("POST", `/reviews`, {body: file}),
  /** Show how far the review has come, and queue some of the deals that are left. */
  overview: (token: string, first?: number, background?: boolean) =>
    json<wire.Overview>("GET", `/review`, {token, query: { first, background }}),
  /** Give a reviewed deal, move by move. */
  replay: (token: string, number: number) =>
    json<wire.Replay>("GET", `/review/deals/${number}`, {token}),
  /** Make a table at this point of the deal, to play out that one deal at the match's score. */
  tryAgain: (token: string, number: number, wanted: wire.Retry) =>
    json<wire.SeatKey>("POST", `/review/deals/${number}/retries`, {token, body: wanted, slow: true}),
  /** Judge a `move` at that `frame`. Nothing is stored, as it is by `/practice/answers`. */
  answerDrill: (token: string, number: number, given: wire.Answer) =>
    json<wire.Judgement>("POST", `/review/deals/${number}/answers`, {token, body: given, slow: true}),
  /** Take the review off the caller's list. */
  removeReview: (token: string) =>
    send("POST", `/review/remove`, {token}),
  /** Work out the player's habits from these reviews, leaving out deals not yet reviewed. */
  habits: (asked: wire.AskHabits) =>
    json<wire.Habits>("POST", `/habits`, {body: asked}),
  /** Work out the player's level after each of the reviewed deals of these matches. */
  level: (asked: wire.AskLevel) =>
    json<wire.LevelHistory>("POST", `/level`, {body: asked}),
  /** Give the player's puzzle rating, and say which puzzles they have answered. */
  practiceProgress: (asked: wire.AskProgress) =>
    json<wire.PracticeProgress>("POST", `/practice/progress`, {body: asked, slow: true}),
  /** Choose the player's next exercise: a puzzle, a mistake of their own, or a missed one. */
  nextExercise: (asked: wire.AskNext) =>
    json<wire.NextExercise>("POST", `/practice/next`, {body: asked, slow: true}),
  /** Give this exercise, with its solution if it has been answered and is not due again. */
  exercise: (asked: wire.AskExercise) =>
    json<wire.Exercise>("POST", `/practice/exercise`, {body: asked, slow: true}),
  /** Give this exercise with its solution, as a worked example. It is then never rated. */
  solvedExercise: (asked: wire.AskExercise) =>
    json<wire.Exercise>("POST", `/practice/solutions`, {body: asked, slow: true}),
  /** Judge an answer to an exercise, and write it in the player's log. */
  answerExercise: (given: wire.GivenAnswer) =>
    json<wire.Solution>("POST", `/practice/answers`, {body: given, slow: true}),
  /** Take over the drills' schedules that an earlier release kept in the browser. */
  adoptSchedules: (kept: wire.KeptSchedules) =>
    send("POST", `/practice/schedules`, {body: kept, slow: true}),
  /** Give the player's table for a date's deal, and make it if they have none. */
  openDaily: (wanted: wire.OpenDaily) =>
    json<wire.DailySeat>("POST", `/daily`, {body: wanted, slow: true}),
  /** Show how `expert` played this daily deal, once the player has finished it. */
  expertDeal: (seat: Credentials) =>
    json<wire.ExpertDeal>("GET", `/tables/${seat.table}/expert`, {token: seat.secret, slow: true}),
  /** Give the guided deal's snapshots. */
  guidedDeal: () =>
    json<wire.GuidedDeal>("GET", `/lesson`, {}),
  /** Give each theme's rules of thumb and puzzles, for a player of these rules. */
  lessons: (rules?: string) =>
    json<wire.Lessons>("GET", `/lessons`, {query: { rules }}),
  /** Make a score pad, and give its key. */
  newPad: (wanted: wire.NewPad) =>
    json<wire.PadKey>("POST", `/pads`, {body: wanted}),
  /** Give the pad. If `since` is its current position, the rows are left out. */
  pad: (token: string, since?: number) =>
    json<wire.PadView>("GET", `/pad`, {token, query: { since }}),
  /** Make one edit, and give the pad after it. */
  editPad: (token: string, change: wire.PadChange, since?: number) =>
    json<wire.PadView>("POST", `/pad/edits`, {token, body: change, query: { since }}),
  /** Say what a deal would score. Nothing is written down. */
  referee: (token: string, deal: wire.PadDeal) =>
    json<wire.Scored>("POST", `/pad/referee`, {token, body: deal}),
  /** Give a read-only link to the pad, with which others can follow the score. */
  followLink: (token: string) =>
    json<wire.Link>("GET", `/pad/link`, {token}),
  /** Give the pad as a file for Excel. */
  spreadsheet: (token: string, lang?: string) =>
    blob("GET", `/pad/csv`, {token, query: { lang }}),
  /** Take the pad off the caller's list. If it is their own, it is deleted for everybody. */
  removePad: (token: string) =>
    send("POST", `/pad/remove`, {token}),
  /** Parse cards in any form that people type, and give their canonical text. */
  readCards: (typed: wire.TypedCards) =>
    json<string[]>("POST", `/cards`, {body: typed}),
  /** Make a club, and give the token that opens it. */
  newClub: (wanted: wire.NewClub) =>
    json<wire.ClubToken>("POST", `/clubs`, {body: wanted}),
  /** Give the club with one evening, by default the current season's latest. */
  club: (token: string, evening?: number) =>
    json<wire.ClubView>("GET", `/club`, {token, query: { evening }}),
  /** Make one change, and give the club after it. */
  editClub: (token: string, change: wire.ClubChange, evening?: number) =>
    json<wire.ClubView>("POST", `/club/edits`, {token, body: change, query: { evening }}),
  /** Give a season's table and its evenings. */
  season: (token: string, season: number) =>
    json<wire.SeasonView>("GET", `/club/seasons/${season}`, {token}),
  /** Give a member's results in a season, and their record against each opponent. */
  member: (token: string, season: number, member: number) =>
    json<wire.MemberView>("GET", `/club/seasons/${season}/members/${member}`, {token}),
  /** Give a season's table as a file for Excel. */
  seasonSpreadsheet: (token: string, season: number, lang?: string) =>
    blob("GET", `/club/seasons/${season}/csv`, {token, query: { lang }}),
  /** Give an evening's standings as a file for Excel. */
  eveningSpreadsheet: (token: string, evening: number, lang?: string) =>
    blob("GET", `/club/evenings/${evening}/csv`, {token, query: { lang }}),
  /** Take the club off the caller's list. If it is their own, it is deleted for everybody. */
  removeClub: (token: string) =>
    send("POST", `/club/remove`, {token}),
  /** Find the names in a pasted list, for a new club. */
  readNames: (pasted: wire.PastedNames) =>
    json<wire.PastedName[]>("POST", `/names`, {body: pasted}),
  /** Find the names in a pasted list, and say which of them the club has already. */
  matchNames: (token: string, pasted: wire.PastedNames) =>
    json<wire.PastedName[]>("POST", `/club/names`, {token, body: pasted}),
  /** Make a link with which members follow the club, or another organiser runs it. */
  clubLink: (token: string, wanted: wire.NewClubLink) =>
    json<wire.Link>("POST", `/club/links`, {token, body: wanted}),
  /** Make a link for each of these games, which opens its pad and nothing else. */
  tableLinks: (token: string, wanted: wire.NewTableLinks) =>
    json<wire.TableLink[]>("POST", `/club/table-links`, {token, body: wanted}),
  /** Stop all links of one kind, also for those who have opened them already. */
  withdrawLinks: (token: string, unwanted: wire.UnwantedLinks) =>
    send("POST", `/club/links/withdraw`, {token, body: unwanted}),
  /** Give the pad of one of the club's games, as `/pad` gives any other. */
  tablePad: (token: string, game: number, since?: number) =>
    json<wire.TablePadView>("GET", `/club/pads/${game}`, {token, query: { since }}),
  /** Edit a game's pad, as `/pad/edits` does. Its names come from the roster. */
  editTablePad: (token: string, game: number, change: wire.PadChange, since?: number) =>
    json<wire.TablePadView>("POST", `/club/pads/${game}/edits`, {token, body: change, query: { since }}),
  /** Say what a deal would score on a game's pad. Nothing is written down. */
  tableReferee: (token: string, game: number, deal: wire.PadDeal) =>
    json<wire.Scored>("POST", `/club/pads/${game}/referee`, {token, body: deal}),
  /** List the player's matches, pads, clubs, reviews and devices. */
  visit: (presented: wire.Visit) =>
    json<wire.PlayerView>("POST", `/player`, {body: presented, slow: true}),
  /** Give the seat up for good, and remove the player's reviews of the match. */
  removeMatch: (seat: Credentials) =>
    send("POST", `/tables/${seat.table}/remove`, {token: seat.secret}),
  /** Make a link that joins one more device to this player. */
  newDeviceLink: () =>
    json<wire.Link>("POST", `/player/links`, {}),
  /** Say what a link would do. Looking does not use it up. */
  deviceLinkInfo: (ticket: wire.Ticket) =>
    json<wire.LinkInfo>("POST", `/player/links/look`, {body: ticket}),
  /** Merge this device's player into the player who made the link. */
  linkDevice: (ticket: wire.Ticket) =>
    send("POST", `/player/links/use`, {body: ticket}),
  /** Sign one of the player's devices out. */
  signOut: (device: string) =>
    send("POST", `/player/devices/${device}/sign-out`, {}),
  /** Remove all the player's matches, pads, reviews and answers, and sign every device out. */
  deletePlayer: () =>
    send("POST", `/player/delete`, {slow: true}),
  /** Give the standalone app's matches, pads, clubs and practice log as one file. */
  exportAll: () =>
    blob("GET", `/export`, {}),
  /** Add to the standalone app what the file has and it lacks, all of it or none. */
  importAll: (file: Blob) =>
    json<wire.Imported>("POST", `/import`, {body: file}),
};
