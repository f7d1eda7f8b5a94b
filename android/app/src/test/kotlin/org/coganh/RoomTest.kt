package org.coganh

import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import java.util.concurrent.TimeUnit

/** Two players meet in a room of a real `coganh serve`, each through the app's own HTTP port. */
@RunWith(PhoneRunner::class)
class RoomTest {
    @get:Rule val phone: Phone = Phone()

    @get:Rule val server: Server = Server()

    @Test fun aFriendOpensTheLinkAndWinsByTouch() {
        val host = server.player()
        host.press("friend", "side-red", "open-room")
        host.await { it.id == "room-invitation" }
        host.press("share-link")
        val invitation = link(host.shared.poll(60, TimeUnit.SECONDS))

        phone.open(invitation)
        phone.press("join")

        var moves = 0
        val end = phone.playOut { from, to ->
            phone.drag(from, to)
            // The friend's phone is locked while the host answers, now and then.
            val locked = ++moves % 3 == 0
            val position = phone.screen.board.position
            if (locked) phone.controller.pause().stop()
            val seen = host.await { it.boardOrNull?.position == position && (it.isOver || it.awaitsMove) }
            if (!seen.isOver) seen.board.advice(level = 1, seed = moves).forEach(host::tap)
            if (locked) phone.controller.restart().resume()
        }
        assertEquals(end.board.position, host.await { it.isOver }.board.position)
        assertTrue(end.board.position, 'r' !in end.board.position.substringBefore(' '))
    }
}
