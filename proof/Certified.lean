import Certificate

/-! # Lines that pass the four tests have the right sets, plies and moduli -/

namespace Modulo

/-- The lines are in the table's range, and pass the tests with some hints. -/
structure Certified (lines : List Line) : Prop where
  range : ∀ set ∈ lines.map Line.set, set.Sublist twelves
  noneLonger : ∀ line ∈ withClosedForm lines, ∃ replies, noneLonger lines line replies
  smallerShorter : ∀ line ∈ withClosedForm lines, ∃ replies, smallerShorter lines line replies
  holdsOut : ∀ line ∈ withClosedForm lines, holdsOut lines line
  complete : ∃ moves, complete (lines.map Line.set) moves

namespace Certified

variable {lines : List Line} {line : Line} {a : List Nat} {n : Nat} (h : Certified lines)
include h

theorem legal (mem : line ∈ withClosedForm lines) : Legal line.set line.m :=
  (of_holdsOut (h.holdsOut line mem)).1

theorem in_range (mem : line ∈ withClosedForm lines) :
    mask line.set ≠ 0 ∧ ∀ x ∈ line.set, x ≤ 203 := by
  simp only [withClosedForm, List.mem_cons] at mem
  obtain rfl | rfl | rfl | mem := mem <;> try decide +kernel
  have range x hx := mem_twelves.1 ((h.range _ (List.mem_map_of_mem mem)).subset (a := x) hx)
  have := bits_odd line.set (· / 12)
  rw [mask_eq, if_pos fun x hx => (range x hx).2.1]
  grind

/-! ## The sets -/

/-- Each reply leaves the set of a line with fewer plies, so this goes by induction on the plies. -/
theorem lostWithin (mem : line ∈ withClosedForm lines) : LostWithin line.plies line.set := by
  induction plies : line.plies using Nat.strongRecOn generalizing line with | ind n ih
  subst plies
  have known {n} (le : n ≤ line.plies) : KnownBelow lines n :=
    fun _ mem _ => ih _ (by omega) mem rfl
  refine lostWithin_of_each (h.legal mem) fun m legal => ?_
  by_cases smaller : m < line.m
  · obtain ⟨_, test⟩ := h.smallerShorter line mem
    exact (of_answered test (known (by omega)) legal.1 smaller).mono (by omega) (.refl _)
  · obtain ⟨_, test⟩ := h.noneLonger line mem
    exact of_answered test (known Nat.le.refl) (by omega) (legal_iff.1 legal).2

theorem lost_iff_listed (small : ∀ x ∈ a, x ≤ 203) : Lost a ↔ Listed (lines.map Line.set) a := by
  refine ⟨fun lost => ?_, fun listed => ?_⟩
  · obtain ⟨_, test⟩ := h.complete
    obtain ⟨m, listed⟩ := of_complete test small (lost_iff.1 lost).1
    obtain ⟨line, mem, leaves⟩ := listed_iff.1 listed
    exact listed_iff.2 ⟨line, mem, sameSet_of_leaves lost (h.lostWithin mem).lost leaves⟩
  · obtain ⟨line, mem, same⟩ := listed_iff.1 listed
    exact (lost_congr same).2 (h.lostWithin mem).lost

/-! ## The plies and the moduli -/

/-- An early win after m would leave a listed set. `holdsOut` says that its line has too many plies
for that, so there would be an early win after that line's m too, and an earlier one. -/
theorem not_wonBefore (mem : line ∈ withClosedForm lines) (lt : n < line.plies) :
    ¬WonBefore n (line.set.map (· % line.m)) := by
  induction n using Nat.strongRecOn generalizing line with | ind n ih
  obtain ⟨-, goesOn, noTarget⟩ := of_holdsOut (h.holdsOut line mem)
  rw [wonBefore_iff]
  rintro (⟨positive, zeros⟩ | ⟨reply, legal, k, early, lost⟩)
  · grind
  obtain ⟨next, nextMem, same⟩ := listed_iff.1 <|
    (h.lost_iff_listed (mod_le (mod_le (h.in_range mem).2 _) _)).1 lost.lost
  have slow : k < next.plies := Nat.lt_of_not_le fun quick => noTarget reply legal <| oneOf_iff.2
    ⟨mask_congr same ▸ (h.in_range nextMem).1, next.set,
      List.mem_map_of_mem (List.mem_filter.2 ⟨nextMem, decide_eq_true (by omega)⟩), same⟩
  exact ih k (by omega) nextMem slow ((lost.mono k.le_refl same).wonBefore (h.legal nextMem))

theorem lasts (mem : line ∈ withClosedForm lines) (same : SameSet a line.set) :
    Lasts a line.plies :=
  lasts_of_lost ((h.lostWithin mem).mono Nat.le.refl same.symm) fun k lt lost =>
    h.not_wonBefore mem lt ((lost.mono k.le_refl same).wonBefore (h.legal mem))

theorem least_m (mem : line ∈ withClosedForm lines) (same : SameSet a line.set) :
    Least line.m fun m => Legal a m ∧ Lasts (a.map (· % m)) (line.plies - 1) := by
  have legal := (legal_congr same).2 (h.legal mem)
  have won := ((h.lostWithin mem).mono Nat.le.refl same.symm).wonBefore legal
  refine ⟨⟨legal, lasts_of_won won.within fun early => ?_⟩, fun m smaller ⟨legal, lasts⟩ => ?_⟩
  · obtain ⟨_, _, -⟩ := won
    exact h.not_wonBefore mem (by omega) (early.mono Nat.le.refl (same.mod _))
  · obtain ⟨_, test⟩ := h.smallerShorter line mem
    have early := of_answered test (fun _ mem _ => h.lostWithin mem) legal.1 smaller
    obtain ⟨k, lt, won⟩ := early.mono Nat.le.refl (same.symm.mod m)
    exact lasts.2 k lt (.inl won)

end Certified

end Modulo
