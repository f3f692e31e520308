/** The words for inviting a friend, joining a table and moving a seat. */

import type { invitation as english } from "../en/invitation";

export const invitation: typeof english = {
  inviteTitle: "Hívd meg a barátodat",
  tickets: {
    invite:
      "Küldd el neki a linket, vagy olvastasd be vele a kódot. Akkor osztunk, ha csatlakozott, és nálad is nyitva van a mérkőzés.",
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
  yourSeatCode: "A helyed kódja:",
  aboutSeatCode:
    "Ezzel és a linkkel másik böngészőben is folytathatod, például a csevegőappon kívül. Készíts róla képernyőképet, és ne mutasd meg senkinek.",
  usedLink: {
    used: "Ezt a linket már felhasználták, a hely foglalt.",
    wasItYou: "Te voltál az, egy másik böngészőben?",
    code: "A helyed kódja, amelyet csatlakozáskor láttál",
    noCode:
      "Nincs meg a kód? Nyisd meg a linket ott, ahol először: például koppints rá a csevegőappban. Az asztal menüjében válaszd a Folytatás másik eszközön gombot, és az új linket nyisd meg itt.",
    notYou: "Ha más ült le előtted, kérd meg a barátodat, hogy hívjon meg új mérkőzésre.",
    problems: {
      code_form: "A kód 12 betűből és számjegyből áll. Nézd meg, és próbáld újra.",
      wrong_code:
        "Ezzel a kóddal nem tudsz leülni. Biztosan ennél a linknél láttad? Ha azóta használtad a Folytatás másik eszközön gombot, vagy kijelentkeztettél egy eszközt, a kód már nem érvényes.",
    },
  },
  ownInvitation: "Ez a saját meghívód. Küldd el a barátodnak, ő pedig nyissa meg a saját eszközén.",
  backToTable: "Vissza az asztalhoz",
  continueAs: (name) => `${name}, itt folytatod?`,
  otherDeviceLeaves: "Ha itt folytatod, a másik eszközön már nem tudsz játszani.",
  continueHere: "Itt folytatom",
  moveSeat: "Folytatás másik eszközön",
};
