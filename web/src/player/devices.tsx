/** Lets the player link another device, sign one out, and delete all their data. */

import { useEffect, useState } from "preact/hooks";
import { noteOtherDevices } from "../fair/protocol";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { api } from "../net/api";
import type { ListedDevice } from "../net/wire";
import { forgotten, lists, refreshLists } from "../saved/lists";
import { Confirm, Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { Icon } from "../ui/icon";
import { useMutation, useQuery } from "../ui/requests";
import { ShareLink } from "../ui/share-link";

export function Devices() {
  const words = t.value.player;
  const [open, setOpen] = useState<"link" | "delete" | ListedDevice | null>(null);
  const { run, error } = useMutation();
  const close = () => setOpen(null);
  const confirmed = (action: () => Promise<unknown>) => () => {
    close();
    run(() => action().then(refreshLists));
  };
  const view = lists.value;
  if (!view) return null;
  const nameOf = ({ label }: ListedDevice) => label || words.unnamedDevice;
  return (
    <section class="panel stack devices">
      <h2>{words.title}</h2>
      <p class="small">{view.player ? words.about : words.noCookies}</p>
      {view.devices.length > 1 && (
        <ul>
          {view.devices.map((device) => (
            <li key={device.name}>
              <span>
                {nameOf(device)}
                <span class="small">
                  {device.is_this
                    ? words.thisDevice
                    : words.lastUsed(formatDate(1000 * device.seen))}
                </span>
              </span>
              <button type="button" class="button" onClick={() => setOpen(device)}>
                {words.signOut}
              </button>
            </li>
          ))}
        </ul>
      )}
      <ErrorMessage error={error} />
      {view.player && (
        <button type="button" class="button" onClick={() => setOpen("link")}>
          <Icon name="phone" />
          {words.addDevice}
        </button>
      )}
      {view.devices.length > 0 && (
        <button type="button" class="quiet" onClick={() => setOpen("delete")}>
          {words.deleteAll}
        </button>
      )}
      {open === "link" && <NewLink onClose={close} />}
      {open === "delete" && (
        <Confirm
          title={words.deleteTitle}
          text={words.deleteText}
          risky={[words.delete, confirmed(deleteAll)]}
          safe={[t.value.cancel, close]}
          onClose={close}
        />
      )}
      {open && typeof open === "object" && (
        <Confirm
          title={`${words.signOut}: ${nameOf(open)}`}
          text={open.is_this ? words.signOutThisText : words.signOutText}
          risky={[words.signOut, confirmed(() => api.signOut(open.name))]}
          safe={[t.value.cancel, close]}
          onClose={close}
        />
      )}
    </section>
  );
}

async function deleteAll(): Promise<void> {
  await api.deletePlayer();
  forgotten.value = "deleted";
}

function NewLink({ onClose }: { onClose: () => void }) {
  const words = t.value.player;
  const { value: link, error } = useQuery(api.newDeviceLink, "");
  // The link may be used while this device sits at a table, where it would not hear of that.
  useEffect(noteOtherDevices, []);
  const [before] = useState(lists.value?.devices.length ?? 0);
  const used = (lists.value?.devices.length ?? 0) > Math.max(before, 1);
  return (
    <Dialog title={words.addDevice} onClose={onClose}>
      {used && <p role="status">{words.deviceAdded}</p>}
      {link && !used && <ShareLink link={link} about={words.aboutLink} />}
      <ErrorMessage error={error} />
    </Dialog>
  );
}

export function ForgottenNotice() {
  const why = forgotten.value;
  // The buttons that cause this lie at the foot of the page.
  useEffect(() => {
    if (!why) return;
    scrollTo(0, 0);
    return () => {
      if (forgotten.value === why) forgotten.value = null;
    };
  }, [why]);
  if (!why) return null;
  return (
    <p class="notice forgotten" role="status">
      {t.value.player[why]}
    </p>
  );
}
