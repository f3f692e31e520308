/** Keeps the place in a review after the URL's #, so that a reload or a link returns to it. */

export interface ReviewRoute {
  key: string;
  /** This seat's play is reviewed. It defaults to the human's. */
  seat?: number;
  /** Deals count from 1. Without one, the whole match is shown. */
  deal?: number;
  frame?: number;
}

export function reviewPath({ key, seat, deal, frame }: ReviewRoute): string {
  return `/review#${[key, seat, deal, frame].join("/").replace(/\/+$/, "")}`;
}

export function parseRoute(fragment: string): ReviewRoute {
  const [key = "", ...rest] = fragment.split("/");
  const [seat, deal, frame] = rest.map((part) => (/^\d+$/.test(part) ? Number(part) : undefined));
  return { key, seat: seat === 0 || seat === 1 ? seat : undefined, deal: deal || undefined, frame };
}
