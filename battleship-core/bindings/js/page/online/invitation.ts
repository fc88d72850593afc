import { linkTo } from "../address.js";

export function invitationTo(id: string): string {
  return linkTo(`#join/${id}`);
}

/** The game's id in what follows `#join/`. A message's full stop often sticks to a link. */
export function idIn(text: string): string {
  const id = /^[\da-f]{32}\b/i.exec(text)?.[0];
  if (!id) throw new Error("this invitation is damaged, or was cut short. Ask for the link again");
  if (location.protocol === "file:")
    throw new Error(
      "this page is a file, and has no server. Open the whole link that you were sent",
    );
  return id.toLowerCase();
}
