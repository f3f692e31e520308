/** The words for inviting a friend, joining a table and moving a seat. */

import type { invitation as english } from "../en/invitation";

export const invitation: typeof english = {
  inviteTitle: "Hívd meg a barátodat",
  tickets: {
    invite: "Küldd el neki a linket, vagy olvastasd be vele a kódot. Amint csatlakozik, osztunk.",
    move: "Nyisd meg ezt a linket 15 percen belül a másik eszközödön. Másnak ne add oda, mert látná a lapjaidat.",
  },
  qrCode: "A link QR-kódja",
  link: "Link",
  copy: "Másolás",
  copied: "Kimásolva",
  loopbackOnly:
    "A link most csak ezen a számítógépen működik. Hogy a hálózat többi eszköze is elérje, indítsd újra így:",
  invitedBy: (name) => `${name} játszani hív`,
  join: "Csatlakozom",
  ownInvitation: "Ez a saját meghívód. Küldd el a barátodnak, ő pedig nyissa meg a saját eszközén.",
  backToTable: "Vissza az asztalhoz",
  continueAs: (name) => `${name}, itt folytatod?`,
  otherDeviceLeaves: "A helyed átkerül ide, a másik eszközön pedig megszűnik.",
  continueHere: "Itt folytatom",
  moveSeat: "Folytatás másik eszközön",
};
