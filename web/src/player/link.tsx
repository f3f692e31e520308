import { noteOtherDevices } from "../fair/protocol";
import { t } from "../i18n";
import { StartLayout } from "../layout/start-layout";
import { api } from "../net/api";
import { HomeLink } from "../play/next-step";
import { forgotten, refreshLists } from "../saved/lists";
import { ErrorMessage } from "../ui/error-message";
import { useMutation, useQuery } from "../ui/requests";

/** Opens a link that joins this device to a player. Only a tap uses the link up. */
export function DeviceLink({ token }: { token: string }) {
  const words = t.value.player;
  const look = () => refreshLists().then(() => api.deviceLinkInfo({ token }));
  const { value: info, error } = useQuery(look, token);
  const { run, error: refusal, go } = useMutation();
  const join = async () => {
    noteOtherDevices();
    await api.linkDevice({ token });
    forgotten.value = null;
    go("/", "replaceState");
  };
  return (
    <StartLayout>
      <section class="panel stack">
        <h2>{words.linkTitle}</h2>
        {info && <p>{info.own ? words.alreadyLinked : words.linkText(info.matches)}</p>}
        <ErrorMessage error={error?.code === "malformed" ? "ticket_gone" : (error ?? refusal)} />
        {info && !info.own && (
          <>
            <p class="notice">{words.linkWarning}</p>
            <button type="button" class="button primary large" onClick={() => run(join)}>
              {words.link}
            </button>
          </>
        )}
        <HomeLink />
      </section>
    </StartLayout>
  );
}
