import Lean.Elab.Frontend
import Lean.Replay

/-!
# The checker

Usage: `lean --run Check.lean SOURCES BUILD MODULE...`

This program compiles `Statements.lean` and keeps the result in memory, before any proof file has
run. Each proof file is compiled in a process of its own. Only its declarations are read back, and
the kernel checks them on top of the statements. So the file's notations, macros, instances, options
and initializers have no say, and the kernel refuses a second definition of any name.

A proof file can write to the disk while it is compiled. So this program also keeps the bytes of the
trusted files and the snapshots in memory, and fails if they are not the same at the end.
-/

open Lean System

def fail {α : Type} (reason : String) : IO α := throw (.userError reason)

/-- The statements, with the text of both snapshots inside them. -/
unsafe def statements (sources build : FilePath) : IO Environment := do
  let file := sources / "Statements.lean"
  enableInitializersExecution -- For Lean's own library, which is all that this file imports.
  let some env ← Elab.runFrontend (← IO.FS.readFile file) (.set {} `autoImplicit false)
      file.toString `Statements (oleanFileName? := build / "Statements.olean")
    | fail "Statements.lean does not compile"
  return env

/-- The declarations of a proof file, which is compiled unless `build` has it already. The kernel is
most of the cost, and `main` runs it, so the compiler need not. -/
def declarations (sources build : FilePath) (name : String) : IO (Array ConstantInfo) := do
  let compiled := build / s!"{name}.olean"
  unless ← compiled.pathExists do
    let output ← IO.Process.output {
      cmd := (← IO.appPath).toString
      args := #["-DwarningAsError=true", "-DautoImplicit=false", "-Ddebug.skipKernelTC=true",
        s!"--root={sources}", "-o", compiled.toString, s!"{sources}/{name}.lean"]
      env := #[("LEAN_PATH", build.toString)] }
    if output.exitCode != 0 then
      fail s!"{output.stdout}{output.stderr}{name}.lean does not compile"
  return (← readModuleData compiled).1.constants

/-- Adds `name`, and every constant that it rests on, to `seen`. `#print axioms` would not do: it
believes a list that each compiled file keeps about itself. -/
partial def reach (env : Kernel.Environment) (seen : NameSet) (name : Name) : IO NameSet := do
  if seen.contains name then return seen
  let some info := env.find? name | fail s!"{name} is not declared"
  info.getUsedConstantsAsSet.foldlM (reach env) (seen.insert name)

def check (env : Environment) (sources build : FilePath) (modules : List String) : IO Unit := do
  let mut env := env
  for name in modules do
    IO.println s!"Checking {name}.lean"
    (← IO.getStdout).flush
    let constants ← declarations sources build name
    env ← env.replay (.ofArray (constants.map fun info => (info.name, info)))

  let goal := Declaration.thmDecl {
    name := `main_theorem, levelParams := [], type := .const `Claims [], value := .const `claims []
  }
  let .ok proved := env.toKernelEnv.addDeclCore 0 0 goal none
    | fail "`claims` does not prove the `Claims` of Statements.lean"

  let axioms := (← reach proved {} `main_theorem).toList.filter fun name =>
    proved.find? name matches some (.axiomInfo _)
  IO.println s!"The proof rests on the axioms {axioms}"
  unless axioms.all [``propext, ``Classical.choice, ``Quot.sound].contains do
    fail "those are more than the three standard axioms"

/-- The path and the bytes of each trusted file and snapshot that can be read. -/
def guarded (sources : FilePath) : IO (List (String × ByteArray)) := do
  let snapshots ← (sources / "../snapshots").readDir <|> pure #[]
  let paths := ["proof/Statements.lean", "proof/Check.lean", "proof/check"] ++
    snapshots.toList.map (s!"snapshots/{·.fileName}")
  paths.filterMapM fun path =>
    (do return some (path, ← IO.FS.readBinFile (sources / ".." / path))) <|> pure none

/-- Fails if a guarded file was changed, deleted or added since `before` was read. -/
def unchanged (sources : FilePath) (before : List (String × ByteArray)) : IO Unit := do
  let after ← guarded sources
  let paths := ((before ++ after).map (·.1)).eraseDups
  let changed := paths.filter fun path => before.lookup path != after.lookup path
  unless changed.isEmpty do
    fail s!"changed during the check: {", ".intercalate changed}"

/-- Runs `action`, and prints the reason if it fails. -/
def passes (action : IO Unit) : IO Bool := do
  try
    action
    return true
  catch error =>
    IO.eprintln s!"proof/check: {error}"
    return false

unsafe def main : List String → IO UInt32
  | sources :: build :: modules => do
    let before ← guarded sources
    let proved ← passes do check (← statements sources build) sources build modules
    let intact ← passes (unchanged sources before)
    unless proved && intact do return 1
    IO.println "All is well"
    return 0
  | _ => fail "usage: lean --run Check.lean SOURCES BUILD MODULE..."
