package org.coganh

import org.coganh.core.Block
import org.coganh.core.Board
import org.coganh.core.Game
import org.coganh.core.Rules
import org.coganh.core.Screen
import org.coganh.core.Spot
import org.coganh.core.SpotRole

val Screen.boardOrNull: Board? get() = blocks.filterIsInstance<Block.Board>().firstOrNull()?.board
val Screen.board: Board get() = checkNotNull(boardOrNull) { "the screen `$id` has no board" }
val Screen.status: String? get() = blocks.filterIsInstance<Block.Status>().firstOrNull()?.status?.text
val Screen.isOver: Boolean get() = bar.any { it.id == "rematch" || it.id == "to-tournament" }
val Screen.awaitsMove: Boolean get() = boardOrNull?.spots.orEmpty().any { it.role == SpotRole.MOVABLE }

fun Screen.says(text: String): Boolean = blocks.any { it is Block.Paragraph && text in it.paragraph.text }

/** The first link in a text. */
fun link(text: String?): String = checkNotNull(Regex("http://[\\w.:/]+").find(text.orEmpty())) { "$text" }.value

fun Board.spot(name: String): Spot = spots.first { it.name == name }

/** The two points of the move that the computer would play here at [level]. */
fun Board.advice(level: Int, seed: Int): List<String> =
    Game.fromPosition(position, Rules.STANDARD).use { it.computerMove(level.toUByte(), seed.toULong())!!.chunked(2) }

/** Reads a value until it is [wanted], and returns it. The patience is for a busy machine. */
fun <T> poll(read: () -> T, describe: (T) -> String, wanted: (T) -> Boolean): T {
    val deadline = System.nanoTime() + 60_000_000_000
    while (true) {
        val value = read()
        if (wanted(value)) return value
        if (System.nanoTime() > deadline) throw AssertionError("gave up waiting at ${describe(value)}")
        Thread.sleep(5)
    }
}

fun awaitScreen(read: () -> Screen, wanted: (Screen) -> Boolean): Screen =
    poll(read, { "`${it.id}`: ${it.status}, ${it.boardOrNull?.position}, sheet ${it.sheet?.title}" }, wanted)
