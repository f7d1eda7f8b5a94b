package org.coganh

import org.json.JSONObject
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assume.assumeNotNull
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import java.io.BufferedReader

/** The real activity holds a room, and a real Chromium with nothing installed plays in it over loopback. */
@RunWith(PhoneRunner::class)
class NearbyTest {
    @get:Rule val phone: Phone = Phone()
    private var browser: Process? = null
    private var answers: BufferedReader? = null

    @After fun close() {
        browser?.outputStream?.close()
        browser?.waitFor()
    }

    private fun guest(vararg steps: String) = steps.forEach { step ->
        browser!!.outputStream.apply { write("$step\n".toByteArray()) }.flush()
        assertEquals(step, "ok", answers!!.readLine())
    }

    private fun awaitTurn() = phone.await { it.awaitsMove }

    @Test fun aBrowserPlaysAWholeGameOnThePhonesOwnServer() {
        // Only `cargo xtask test` brings a browser.
        val script = System.getProperty("coganh.guest").also { assumeNotNull(it) }
        browser = ProcessBuilder("node", script).redirectError(ProcessBuilder.Redirect.INHERIT).start()
        answers = browser!!.inputStream.bufferedReader()

        phone.launch()
        phone.press("friend", "side-blue", "open-nearby")
        phone.await { it.says("/r/") || it.says("no Wi-Fi") }
        val room = JSONObject(phone.activity.filesDir.resolve("hosted.json").readText()).getJSONObject("data")
        guest("open http://games.test:${room.getInt("port")}/r/${room.getString("code")}", "press join")

        for ((own, reply) in listOf("c2c3" to "a5b4", "c3d4" to "b4a3", "c4b4" to "b5a5")) {
            awaitTurn()
            phone.drag(own.take(2), own.drop(2))
            val position = phone.await { it.board.position.endsWith("r") }.board.position
            // The friend moves while the phone is locked.
            phone.controller.pause().stop()
            guest("sees $position", "play $reply")
            phone.controller.restart().resume()
        }
        awaitTurn()
        phone.drag("c5", "b5")
        // The review needs the data that the phone serves from its own core.
        guest("reads You lose", "press review", "reads Blue had a forced win")
    }
}
