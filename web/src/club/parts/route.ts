/** A club's address is its token, the name of a page, and the ids that this page needs. */

interface Ids {
  /** Without an id, this is the current season's latest evening. */
  evening: [evening?: number];
  season: [season?: number];
  member: [season: number, member: number];
  members: [];
  settings: [];
  screen: [evening?: number];
  print: [evening: number, round: number];
  /** This is a game's pad as the club shows it, and `table` as its two players see it. */
  pad: [evening: number, game: number];
  table: [game: number];
}

export type Page = keyof Ids;

export function clubPath<P extends Page>(token: string, page?: P, ...ids: Ids[P] | []): string {
  return `/club#${[token, page, ...ids].filter((part) => part !== undefined).join("/")}`;
}

export function parseRoute(fragment: string) {
  const [token = "", page = "evening", ...rest] = fragment.split("/");
  const ids = rest.map((id) => (/^\d{1,9}$/.test(id) ? Number(id) : undefined));
  return { token, page, ids };
}
