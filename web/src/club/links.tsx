import { useState } from "preact/hooks";
import { t } from "../i18n";
import { clubWords } from "../i18n/club";
import { api } from "../net/api";
import type { NewClubLink, UnwantedLinks } from "../net/wire";
import { Confirm, Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { useMutation, useQuery } from "../ui/requests";
import { ShareLink } from "../ui/share-link";
import { Tool } from "./parts/tool";
import { useDialog } from "./parts/use-dialog";

/** Lets an organiser hand out the club's links, and withdraw them. */
export function Links({ token, isOwner }: { token: string; isOwner: boolean }) {
  return (
    <section class="panel stack links">
      <h2>{clubWords.value.links}</h2>
      <Kind token={token} kind="members" />
      <Kind token={token} kind="tables" />
      {isOwner && <Kind token={token} kind="organisers" />}
    </section>
  );
}

function Kind({ token, kind }: UnwantedLinks & { token: string }) {
  const words = clubWords.value;
  const [title, about] = words.linkKinds[kind];
  const { open, setOpen, close } = useDialog<"link" | "withdraw">();
  const { run, error } = useMutation();
  const [withdrawn, setWithdrawn] = useState(false);
  const withdraw = async () => {
    await api.withdrawLinks(token, { kind });
    setWithdrawn(true);
    close();
  };
  const show = () => {
    setWithdrawn(false);
    setOpen("link");
  };
  return (
    <div class={`stack ${kind}`}>
      <div>
        <h3>{title}</h3>
        <p class="small">{about}</p>
        <p role="status">{withdrawn && words.withdrawn}</p>
      </div>
      <div class="tools">
        {kind !== "tables" && <Tool icon="phone" label={words.showLink} onClick={show} />}
        <Tool icon="close" label={words.withdraw} onClick={() => setOpen("withdraw")} />
      </div>
      {open === "link" && kind !== "tables" && (
        <NewLink token={token} kind={kind} onClose={close} />
      )}
      {open === "withdraw" && (
        <Confirm
          title={words.withdrawTitle}
          text={words.withdrawTexts[kind]}
          risky={[words.withdraw, () => run(withdraw)]}
          safe={[t.value.cancel, close]}
          onClose={close}
        >
          <ErrorMessage error={error} />
        </Confirm>
      )}
    </div>
  );
}

function NewLink({ token, kind, onClose }: NewClubLink & { token: string; onClose: () => void }) {
  const [title = "", about = ""] = clubWords.value.linkKinds[kind];
  const { value: link, error } = useQuery(() => api.clubLink(token, { kind }), "");
  return (
    <Dialog title={title} onClose={onClose}>
      {link && <ShareLink link={link} about={about} />}
      <ErrorMessage error={error} />
    </Dialog>
  );
}
