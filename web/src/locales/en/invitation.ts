/** The words for inviting a friend, joining a table and moving a seat. */

export const invitation = {
  inviteTitle: "Invite a friend",
  tickets: {
    invite:
      "Send your friend this link, or let them scan the code. The cards are dealt when they join.",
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
  ownInvitation:
    "This is your own invitation. Send it to your friend, who opens it on their own device.",
  backToTable: "Back to the table",
  continueAs: (name: string) => `Go on as ${name}`,
  otherDeviceLeaves: "Your seat moves here, and the other device leaves the table.",
  continueHere: "Play here",
  moveSeat: "Move to another device",
};
