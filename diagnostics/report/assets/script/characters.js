// What the report knows of each character. A large report keeps most of it in files of their own.

import { element } from "report/dom.js";
import { GLTFLoader } from "report/three.js";

export const data = JSON.parse(document.getElementById("data").textContent);

export function characterAt(number) {
  const character = data.characters[number];
  character.ready ??= character.file ? fetched(character, number) : Promise.resolve(character);
  return character.ready;
}

function fetched(character, number) {
  return new Promise((resolve) => {
    const script = element("script", { src: character.file });
    script.onload = () => {
      const content = document.querySelector(`#character-${number} .content`);
      content.innerHTML = script.character.html; // It was escaped when it was written.
      resolve(Object.assign(character, script.character));
    };
    document.head.append(script);
  });
}

export function gltfOf(character) {
  const bytes = () => Uint8Array.from(atob(character.glb), (letter) => letter.charCodeAt(0));
  character.gltf ??= new GLTFLoader().parseAsync(bytes().buffer, "");
  return character.gltf;
}
