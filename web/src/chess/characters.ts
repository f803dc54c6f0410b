// The computer's levels as animals. The ratings are those of src/chess/levels/ladder.cpp.
import type { Character } from "../app/contract";
import faces from "./faces.svg";
import { say } from "./say";

const ratings = {
  chick: 200,
  mouse: 400,
  rabbit: 600,
  frog: 800,
  pig: 1000,
  cat: 1200,
  panda: 1400,
  fox: 1600,
  bear: 1800,
  owl: 2000,
  lion: 2200,
  dragon: 3000,
};

export const characters = Object.entries(ratings).map(
  ([animal, rating]): Character => ({
    face: `${faces}#${animal}`,
    about: say("chess.screen.character", { value: animal }),
    rating,
  }),
);
