package org.coganh

import org.junit.rules.TemporaryFolder

/** A real `coganh serve` on loopback, and the other people who use it. */
class Server : TemporaryFolder() {
    private val players: MutableList<Headless> = mutableListOf()
    private lateinit var process: Process
    private lateinit var address: String

    override fun before() {
        super.before()
        val options = listOf("--listen", "127.0.0.1:0", "--database", "sqlite:$root/rooms.db")
        process = ProcessBuilder(listOf(System.getProperty("coganh.program"), "serve") + options)
            .redirectError(newFile())
            .start()
        address = link(process.inputStream.bufferedReader().readLine())
    }

    /** Each has a seed of their own, and so tokens of their own. The phone's is 1. */
    fun player(): Headless = Headless(newFolder(), address, seed = players.size.toULong() + 2u).also(players::add)

    override fun after() {
        process.destroyForcibly().waitFor()
        players.forEach(Headless::close)
        super.after()
    }
}
