import type { Skin } from "./match.js";

export const chomp: Skin = {
  name: "chomp",
  rowsGoUp: true,
  readSize: (controls) =>
    `chomp ${controls.input("rows").value}x${controls.input("columns").value}`,
  writeSize(controls, { rows }) {
    controls.input("rows").valueAsNumber = rows.length;
    controls.input("columns").valueAsNumber = Math.max(...rows);
  },
  label: ({ row, column }) => `Bite row ${row}, column ${column}`,
  recount: ({ row, column }) => `bit row ${row}, column ${column}`,
};
