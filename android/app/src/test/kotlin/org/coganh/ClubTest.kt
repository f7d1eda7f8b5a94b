package org.coganh

import org.coganh.core.Block
import org.coganh.core.Event
import org.coganh.core.Screen
import org.coganh.view.Panel
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.annotation.Config

/** The real activity plays a round of a tournament, and then takes over from its organiser. */
@RunWith(PhoneRunner::class)
class ClubTest {
    @get:Rule val phone: Phone = Phone()

    @get:Rule val server: Server = Server()

    @get:Rule val inspector: Inspector = Inspector(phone)

    @Test
    @Config(qualifiers = "+vi-w320dp-h568dp")
    fun clubOnASmallPhone(): Unit = evening()

    @Test
    @Config(qualifiers = "+hr", fontScale = 2f)
    fun clubInLargeLetters(): Unit = evening()

    private fun Screen.hasRow(title: String): Boolean = blocks.any { it is Block.Row && it.row.title == title }

    private fun evening() {
        val organiser = server.player()
        organiser.press("friend", "tournaments", "new-tournament", "round-robin", "open-tournament")
        val invitation = link("${organiser.await { it.says("/t/") }.blocks}")

        phone.open(invitation)
        phone.type("name", "Ánh")
        inspector.look("enter")
        phone.press("enter")
        phone.await { it.hasRow("Ánh") }
        // The Berger table has 1 against 4, and 2 against 3.
        val rival = listOf("Bình", "Chi", "Dũng").map { enter(invitation, it) }.last()
        organiser.await { screen -> screen.bar.any { it.id == "next-round" && it.enabled } }
        organiser.press("next-round")

        phone.await { it.awaitsMove }
        phone.drag("c2", "c3")
        inspector.look("board")
        rival.await { it.awaitsMove }
        rival.press("menu", "resign", "confirm-resign")
        phone.await { it.isOver }
        inspector.look("won")
        phone.press("to-tournament")
        phone.await { it.hasRow("1. Ánh") }
        inspector.look("waiting")
        takeOver(organiser)
        rival.await { it.isOver }
        rival.press("to-tournament")
        rival.await { it.status.orEmpty().contains("Round 1 of 3 is over") }
        visitTheLobby()
    }

    private fun enter(invitation: String, name: String): Headless = server.player().apply {
        app.send(Event.OpenText(invitation))
        await { it.id == "tournament" }
        app.send(Event.Edit("name", name))
        press("enter")
        await { it.hasRow(name) }
    }

    private fun takeOver(organiser: Headless) {
        organiser.press("hand-over")
        val pass = link("${organiser.await { "/t/" in "${it.sheet}" }.sheet}")
        phone.press("have-pass")
        phone.type("pass", pass.takeLast(6))
        inspector.look("pass")
        phone.press("claim")
        phone.await { it.says("/t/") }
        inspector.look("organiser")
        phone.press("players", "player-2")
        inspector.look("player")
        phone.press(Panel.EXIT)
        inspector.look("standings")
        phone.press(Panel.EXIT, "boards", "board-2")
        inspector.look("result")
        phone.press("drawn")
        inspector.look("boards")
    }

    private fun visitTheLobby() {
        phone.press(Panel.EXIT, "lobby")
        inspector.look()
        phone.press("challenge", "free-clocks")
        inspector.look()
        phone.press(Panel.EXIT, "any-game")
        phone.await { it.id == "room-invitation" }
        inspector.look("seeking")
        server.player().press("friend", "lobby", "any-game")
        phone.await { it.boardOrNull != null }
    }
}
