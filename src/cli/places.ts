import { enclosingSessionId, locatePlaces, type Places, withSessionProject } from "../host/places.ts";
import { readLayers } from "../mode/resolve.ts";
import type { Conversation } from "../session/conversation.ts";
import { newSession, type Session } from "../session/state.ts";
import { readSession, withSession } from "../session/store.ts";

/** The named session, else the one whose shell runs this command, and the project that it began in. */
export function locateSession(id = enclosingSessionId(), folder?: string): { places: Places; session: Session } {
  const places = locatePlaces(folder);
  const session = id ? readSession(places.center, id) : newSession();
  return { places: withSessionProject(places, session), session };
}

export function commandPlaces(): Places {
  return locateSession().places;
}

/** Opens a session for a command that changes it. */
export async function withConversation<T>(
  places: Places,
  id: string,
  action: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  const layers = await readLayers(places);
  return await withSession(
    places.center,
    id,
    (open) => action(Object.assign(open, { places, layers, now: Date.now() })),
  );
}
