import { useRef, useState } from "preact/hooks";
import { api } from "../../net/api";
import type { ClubChange, ClubView } from "../../net/wire";
import { useLog } from "../../pad/use-log";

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

  const edit: EditClub = (edit, seen = position.current) => {
    const request = (id: string) =>
      fetch((evening) => api.editClub(token, { position: seen, edit, id }, evening));
    const done = queue.current
      .then(() => send(request))
      .catch(async (cause) => {
        // The organiser must see what stood in the way.
        await read().catch(() => {});
        throw cause;
      });
    queue.current = done.catch(() => {});
    return done;
  };
  const club = gone ? null : (shown?.club ?? null);
  return { club, isCurrent: shown?.evening === evening, error, edit };
}
