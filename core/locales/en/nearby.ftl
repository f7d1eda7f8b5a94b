## A room on this phone

nearby = Play nearby
nearby-line = No server and no internet: a friend on the same Wi-Fi scans a code, and needs nothing installed.
nearby-scan = Your friend joins this phone’s Wi-Fi or hotspot, and scans the code with their camera.
nearby-stay = Your friend can reach the room only while it is open on this phone.
nearby-no-network = This phone is on no Wi-Fi. Join your friend’s, or turn on your hotspot and let them join that.
nearby-unreached = Nobody has reached this phone yet. Some networks keep phones apart. If the code does not open, turn on your hotspot and let your friend join that.
nearby-show-code = Show the QR code
nearby-show-code-line = Your friend scans it to get back into the game.
nearby-seat-offered = The next device that opens this code gets your friend’s seat.
