"""Where usage comes from: the in-use rules of ordinary entities, and RFID."""
