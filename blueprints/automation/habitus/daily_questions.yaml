blueprint:
  name: "Habitus: ask me about yesterday"
  description: >-
    Sends the first of Habitus's questions to a phone once a day, such as "Was this Cooking,
    yesterday from 18:05 to 18:40?". Each answer brings the next, up to three. One that you ignore
    brings no reminder. Whoever holds the phone can answer.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    phone:
      name: Phone
      description: A phone with the Home Assistant app.
      selector:
        device:
          filter:
            integration: mobile_app
    at:
      name: Time
      description: When to ask.
      default: "09:00:00"
      selector:
        time:

variables:
  phone: !input phone
  # A button names its phone, its question and its answer, so nothing has to outlast a restart.
  prefix: "habitus:{{ phone }}:"
  tapped: "{{ trigger.event.data.action | default('') | string if trigger.event is defined else '' }}"

triggers:
  - trigger: time
    at: !input at
  - trigger: event
    event_type: mobile_app_notification_action

conditions:
  - "{{ trigger.event is not defined or tapped is match(prefix ~ '\\\\w+:(yes|no)$') }}"

mode: queued

actions:
  - if: "{{ tapped != '' }}"
    then:
      - action: habitus.answer_question
        data:
          question_id: "{{ tapped.split(':')[2] }}"
          answer: "{{ tapped.split(':')[3] }}"
        response_variable: outcome
  - action: habitus.get_question
    response_variable: next
  - if: "{{ next.question is not none }}"
    then:
      - domain: mobile_app
        type: notify
        device_id: !input phone
        title: Habitus
        message: "{{ outcome.message ~ ' ' if outcome is defined }}{{ next.question.text }}"
        data:
          tag: habitus_question
          actions:
            - action: "{{ prefix }}{{ next.question.id }}:yes"
              title: "{{ next.buttons.yes }}"
            - action: "{{ prefix }}{{ next.question.id }}:no"
              title: "{{ next.buttons.no }}"
            # Android shows three buttons. The panel has the other times and activities.
            - action: URI
              title: "{{ next.buttons.change }}"
              uri: /habitus/review
    else:
      - condition: template
        value_template: "{{ outcome is defined }}"
      - domain: mobile_app
        type: notify
        device_id: !input phone
        title: Habitus
        message: "{{ outcome.message }}"
        data:
          tag: habitus_question
