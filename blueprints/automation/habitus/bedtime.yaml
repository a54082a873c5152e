blueprint:
  name: "Habitus: lock up and turn the heating down at bedtime"
  description: >-
    Locks the doors and lowers the heating when everyone has gone to bed, in the evening or at night.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    activity:
      name: Activity
      description: >-
        Choose Everyone in bed, which Habitus suggests where two beds or more have a sensor.
        Sleeping starts with one sleeper, who may be a child, so choose it only if you live alone.
      selector:
        entity:
          filter:
            integration: habitus
            domain: binary_sensor
            device_class: running
    locks:
      name: Locks
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: lock
    thermostats:
      name: Thermostats
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: climate
    temperature:
      name: Night temperature
      description: In your home's unit. Without it, the thermostats are left alone.
      default: ""
      selector:
        number:
          min: 5
          max: 80
          step: 0.5
          mode: box
    earliest:
      name: Not before
      description: So that a nap does not count.
      default: "20:00:00"
      selector:
        time:
    latest:
      name: Not after
      default: "04:00:00"
      selector:
        time:

triggers:
  - trigger: habitus.activity_started
    target:
      entity_id: !input activity

conditions:
  - condition: time
    after: !input earliest
    before: !input latest

variables:
  locks: !input locks
  thermostats: !input thermostats
  temperature: !input temperature

actions:
  - if: "{{ locks | default([], true) | count > 0 }}"
    then:
      - action: lock.lock
        continue_on_error: true
        target:
          entity_id: "{{ locks }}"
  - if: "{{ thermostats | default([], true) | count > 0 and is_number(temperature) }}"
    then:
      - action: climate.set_temperature
        target:
          entity_id: "{{ thermostats }}"
        data:
          temperature: "{{ temperature }}"
