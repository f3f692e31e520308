import { useEffect, useRef, useState } from "preact/hooks";
import { load, remove, save } from "../../browser/storage";
import { api } from "../../net/api";
import { refusalOf } from "../../net/request";
import type { ClubChange, ClubView } from "../../net/wire";
import { lateRefusal } from "../../pad/entry/unanswered";
import { newChangeId, useLog, worthResending } from "../../pad/use-log";

/**
 * Makes a change once the earlier ones are through. `seen` is the position that the organiser was
 * looking at, so that what others have entered since is not overwritten unseen.
 */
export type EditClub = (edit: ClubChange["edit"], seen?: number) => Promise<ClubView>;

/** Every part of a club's screens is given this. */
export interface ClubProps {
  token: string;
  club: ClubView;
  /** This is null for a member who only follows the club. */
  edit: EditClub | null;
}

export type OrganiserProps = ClubProps & { edit: EditClub };

/** A change is kept until it is answered, so that leaving the page in an outage does not lose it. */
const unsent = (token: string) => load<ClubChange[]>(`club-unsent.${token}`) ?? [];

function settle(token: string, { id }: ClubChange): void {
  const others = unsent(token).filter((each) => each.id !== id);
  if (others.length) save(`club-unsent.${token}`, others);
  else remove(`club-unsent.${token}`);
}

/** Keeps a club up to date, with one of its evenings, and sends its changes in order. */
export function useClub(token: string, evening: number | undefined) {
  const [shown, setShown] = useState<{ club: ClubView; evening?: number } | null>(null);
  const wanted = useRef(evening);
  wanted.current = evening;
  const position = useRef(0);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  /** Answers may arrive out of order, or after another evening has been opened. */
  const fetch = async (request: (evening?: number) => Promise<ClubView>) => {
    const asked = wanted.current;
    const club = await request(asked);
    if (club.position < position.current || asked !== wanted.current) return club;
    position.current = club.position;
    setShown((last) => {
      const same = (part: "position" | "token" | "role") => last?.club[part] === club[part];
      const unchanged =
        last?.evening === asked && same("position") && same("token") && same("role");
      return unchanged ? last : { club, evening: asked };
    });
    return club;
  };
  const read = () => fetch((evening) => api.club(token, evening));
  const { send, gone, error } = useLog(read, `${evening}`);

  const submit = (change: ClubChange) => {
    const done = queue.current
      .then(() => send(() => fetch((evening) => api.editClub(token, change, evening))))
      .then(
        (club) => {
          settle(token, change);
          return club;
        },
        async (cause) => {
          if (!worthResending(cause, false)) settle(token, change);
          // The organiser must see what stood in the way.
          await read().catch(() => {});
          throw cause;
        },
      );
    queue.current = done.catch(() => {});
    return done;
  };
  useEffect(() => {
    for (const change of unsent(token))
      submit(change).catch((cause) => {
        lateRefusal.value = refusalOf(cause);
      });
  }, []);
  const edit: EditClub = (edit, seen = position.current) => {
    const change = { position: seen, edit, id: newChangeId() };
    save(`club-unsent.${token}`, [...unsent(token), change]);
    return submit(change);
  };
  const club = gone ? null : (shown?.club ?? null);
  return { club, isCurrent: shown?.evening === evening, error, edit };
}
