/** The words for inviting a friend, joining a table and moving a seat. */

export const invitation = {
  inviteTitle: "Invite a friend",
  tickets: {
    invite:
      "Send your friend this link, or let them scan the code. The cards are dealt once they have joined and you have this match open.",
    move: "Open this link on your other device within 15 minutes. Keep it to yourself: it opens your hand.",
  },
  qrCode: "QR code of the link",
  link: "Link",
  copy: "Copy",
  copied: "Copied",
  loopbackOnly:
    "For now the link works on this computer only. For other devices on your network, restart with",
  invitedBy: (name: string) => `${name} invites you to play`,
  join: "Join",
  yourSeatCode: "Your seat code:",
  aboutSeatCode:
    "With this and the link, you can go on in another browser, such as outside your chat app. Take a screenshot, and show it to nobody.",
  usedLink: {
    used: "This link has been used already, and the seat is taken.",
    wasItYou: "Was that you, in another browser?",
    code: "The seat code that you saw when you joined",
    noCode:
      "No code? Open the link where you used it, perhaps by tapping it in your chat app. In the table's menu, choose Move to another device, and open that new link here.",
    notYou: "If it was somebody else, ask your friend to invite you to a new match.",
    problems: {
      code_form: "A seat code has 12 letters and digits. Check it, and try again.",
      wrong_code:
        "This code does not open the seat. Is it the one that you saw with this link? It stops working after Move to another device, or after a device is signed out.",
    },
  },
  ownInvitation:
    "This is your own invitation. Send it to your friend, who opens it on their own device.",
  backToTable: "Back to the table",
  continueAs: (name: string) => `Go on as ${name}`,
  otherDeviceLeaves: "Your seat moves here, and the other device leaves the table.",
  continueHere: "Play here",
  moveSeat: "Move to another device",
};
